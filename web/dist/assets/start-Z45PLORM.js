import{Zb as a}from"./chunk-BWVABCI2.js";export{a as start};
