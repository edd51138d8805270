import{a as o,b as r,c as m}from"./chunk-AVEIRMAG.js";import"./chunk-6YVCWZ3A.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
