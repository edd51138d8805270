import{a as o,b as r,c as m}from"./chunk-3DAEWKYN.js";import"./chunk-2IG5VIMC.js";import"./chunk-GH5PFG5Y.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
