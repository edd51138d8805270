import{Pa as a}from"./chunk-Z47T2QOD.js";export{a as start};
