import{Fb as a}from"./chunk-CHYS5T3B.js";export{a as start};
