<<<<<<< HEAD:web/dist/assets/chunk-22H77AD3.js
<<<<<<<< HEAD:web/dist/assets/chunk-OV5L7ANS.js
import{A as i,qa as r}from"./chunk-HVPTYMSK.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
========
import{A as i,ra as r}from"./chunk-RKMIVMYO.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
>>>>>>>> 267ac03 (Close small gaps around challenges, profiles and the home page):web/dist/assets/chunk-22H77AD3.js
=======
import{A as i,ra as r}from"./chunk-MRNGVYFW.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
>>>>>>> d37cc14 (Keep the puzzles' headings to one line on a phone):web/dist/assets/chunk-GGMUATQB.js
