import{a as o,b as r,c as m}from"./chunk-4WI5HLXE.js";import"./chunk-HVPTYMSK.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
