import{Pb as a}from"./chunk-2EZJHNAT.js";export{a as start};
