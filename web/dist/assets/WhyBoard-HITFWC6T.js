import{a as o,b as r,c as m}from"./chunk-2EHVU26Y.js";import"./chunk-MZ6U4HHV.js";import"./chunk-GH5PFG5Y.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
