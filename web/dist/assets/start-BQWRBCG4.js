import{yc as a}from"./chunk-EK353MDM.js";import"./chunk-GH5PFG5Y.js";export{a as start};
