import{a as o,b as r,c as m}from"./chunk-LD5ZV7UU.js";import"./chunk-RGLZSFN5.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
