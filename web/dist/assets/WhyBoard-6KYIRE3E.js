import{a as o,b as r,c as m}from"./chunk-KAU4ZQPZ.js";import"./chunk-VGLWPIE3.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
