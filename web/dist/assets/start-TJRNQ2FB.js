import{Ib as a}from"./chunk-XLC3QHDR.js";export{a as start};
