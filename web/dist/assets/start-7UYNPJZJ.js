import{Ub as a}from"./chunk-DZH7CHNS.js";export{a as start};
