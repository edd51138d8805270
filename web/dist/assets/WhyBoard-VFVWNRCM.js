import{a as o,b as r,c as m}from"./chunk-PPXSCKQP.js";import"./chunk-QXGRCL5E.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
