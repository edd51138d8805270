import{a as o,b as r,c as m}from"./chunk-II5I4T7O.js";import"./chunk-MRNGVYFW.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
