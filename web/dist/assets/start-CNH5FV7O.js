import{Ub as a}from"./chunk-MRNGVYFW.js";export{a as start};
