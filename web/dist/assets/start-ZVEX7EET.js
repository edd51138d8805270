import{yc as a}from"./chunk-QPT525N5.js";import"./chunk-GH5PFG5Y.js";export{a as start};
