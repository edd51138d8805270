<<<<<<< HEAD:web/dist/assets/chunk-MRDLVPKT.js
<<<<<<<< HEAD:web/dist/assets/chunk-7FIXKVHA.js
import{m as o,n as r}from"./chunk-HVPTYMSK.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
========
import{m as o,n as r}from"./chunk-RKMIVMYO.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
>>>>>>>> 267ac03 (Close small gaps around challenges, profiles and the home page):web/dist/assets/chunk-MRDLVPKT.js
=======
import{m as o,n as r}from"./chunk-MRNGVYFW.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
>>>>>>> d37cc14 (Keep the puzzles' headings to one line on a phone):web/dist/assets/chunk-QWM7P4JW.js
