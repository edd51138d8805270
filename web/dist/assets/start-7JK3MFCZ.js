import{pb as a}from"./chunk-4K45T22T.js";export{a as start};
