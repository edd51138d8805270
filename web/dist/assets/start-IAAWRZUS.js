import{yc as a}from"./chunk-MZ6U4HHV.js";import"./chunk-GH5PFG5Y.js";export{a as start};
