import{a as o,b as r,c as m}from"./chunk-XDPWF7LI.js";import"./chunk-QPT525N5.js";import"./chunk-GH5PFG5Y.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
