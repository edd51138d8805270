import{pb as a}from"./chunk-HO3MVBQ6.js";export{a as start};
