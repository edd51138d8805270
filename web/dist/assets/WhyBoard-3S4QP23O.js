import{a as o,b as r,c as m}from"./chunk-3EF4Y6NA.js";import"./chunk-IOBHPTD3.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
