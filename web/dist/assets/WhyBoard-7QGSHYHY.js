import{a as o,b as r,c as m}from"./chunk-NPP3M3BP.js";import"./chunk-FZVXSHBK.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
