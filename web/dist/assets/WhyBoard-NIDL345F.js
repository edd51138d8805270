import{a as o,b as r,c as m}from"./chunk-IBXPWGUR.js";import"./chunk-SKFKF26F.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
