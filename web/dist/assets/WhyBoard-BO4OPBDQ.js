import{a as o,b as r,c as m}from"./chunk-G3MH2YXO.js";import"./chunk-533E4TYX.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
