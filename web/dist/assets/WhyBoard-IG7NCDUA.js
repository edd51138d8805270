import{a as o,b as r,c as m}from"./chunk-KRR3MCSA.js";import"./chunk-4EO567ZD.js";import"./chunk-GH5PFG5Y.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
