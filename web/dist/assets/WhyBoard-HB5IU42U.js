import{a as o,b as r,c as m}from"./chunk-Y6UN455L.js";import"./chunk-6PD2VFLQ.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
