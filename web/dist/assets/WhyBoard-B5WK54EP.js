import{a as o,b as r,c as m}from"./chunk-I3KAWMLT.js";import"./chunk-B6C3YV5O.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
