import{a as o,b as r,c as m}from"./chunk-3RFF4WGP.js";import"./chunk-GFOA2I4A.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
