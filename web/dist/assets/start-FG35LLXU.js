import{Ab as a}from"./chunk-EHE7AVVH.js";export{a as start};
