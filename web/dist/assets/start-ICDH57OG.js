import{Ub as a}from"./chunk-533E4TYX.js";export{a as start};
