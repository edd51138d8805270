import{Ab as a}from"./chunk-PBVNO3CW.js";export{a as start};
