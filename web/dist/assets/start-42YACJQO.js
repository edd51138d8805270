import{Zb as a}from"./chunk-CQHWIQ6H.js";export{a as start};
