import{a as o,b as r,c as m}from"./chunk-V4K4STUJ.js";import"./chunk-RKMIVMYO.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
