import{a as o,b as r,c as m}from"./chunk-Y5Z3Y3LD.js";import"./chunk-IE6CBFKM.js";import"./chunk-GH5PFG5Y.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
