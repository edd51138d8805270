import{a as o,b as r,c as m}from"./chunk-SNFMMYTJ.js";import"./chunk-RFWT3766.js";import"./chunk-GH5PFG5Y.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
