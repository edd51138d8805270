import{fc as a}from"./chunk-FZVXSHBK.js";export{a as start};
