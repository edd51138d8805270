import{a as o,b as r,c as m}from"./chunk-AJVZIGHJ.js";import"./chunk-CQHWIQ6H.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
