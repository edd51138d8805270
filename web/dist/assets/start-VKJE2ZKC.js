import{fc as a}from"./chunk-VGLWPIE3.js";export{a as start};
