import{Xb as a}from"./chunk-6PD2VFLQ.js";export{a as start};
