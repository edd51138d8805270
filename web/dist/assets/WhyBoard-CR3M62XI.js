import{a as o,b as r,c as m}from"./chunk-FVURNFHT.js";import"./chunk-2EZJHNAT.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
