# A book for adults, ready for KDP.
title: Quiet Mazes
subtitle: From gentle to demanding
author: Printmaze Press
seed: 2027
theme: elegant
page: {size: 7x10in}
book: {printer: kdp, cover: {blurb: "Thirty mazes for a slow afternoon, with every answer in the back."}}
mazes: {count: 30, difficulty: {from: medium, to: 9}}
