import{a as o,b as r,c as m}from"./chunk-RTHFCU64.js";import"./chunk-DZH7CHNS.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
