import{a as o,b as r,c as m}from"./chunk-2HVYHTXE.js";import"./chunk-BWVABCI2.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
