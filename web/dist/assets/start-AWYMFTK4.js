import{ec as a}from"./chunk-QXGRCL5E.js";export{a as start};
