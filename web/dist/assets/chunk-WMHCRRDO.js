<<<<<<< HEAD:web/dist/assets/chunk-WMHCRRDO.js
import{A as i,ra as r}from"./chunk-533E4TYX.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
=======
<<<<<<<< HEAD:web/dist/assets/chunk-UPV35QWR.js
import{A as i,ra as r}from"./chunk-DZH7CHNS.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
========
import{A as i,sa as r}from"./chunk-6PD2VFLQ.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
>>>>>>>> 163a6f8 (Play take-and-break games on the page, and invent one):web/dist/assets/chunk-NC6AK5W6.js
>>>>>>> 462502a (Play take-and-break games on the page, and invent one):web/dist/assets/chunk-UPV35QWR.js
