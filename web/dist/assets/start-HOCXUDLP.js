import{Ub as a}from"./chunk-RKMIVMYO.js";export{a as start};
