import{yc as a}from"./chunk-OCOYXNJY.js";import"./chunk-GH5PFG5Y.js";export{a as start};
