format: 1
name: Crow's Keep
briefing: >-
  Orks are wintering in an old hill fort, and the Eldar want it back. The causeway is the easy way
  up, and every gun on the wall points at it; the banks are steep and slow. After six turns the
  causeway, the gate and the courtyard each go to whoever is nearest. The Orks' foragers return
  on turn 3.
rules: second-edition
turns: 6
first: Eldar
table:
  size: [48, 48]
  theme: snow
  ground:
    rolling: 0.6
    seed: 3
    sculpted: eJztmwl4VeWZx98vC5CEQMJOwEAAQXbCEiCEJQGykAABsrCFnYiKoMM40zqd2kXtYi1UaV2qdUFrra22tcvYZaptZ9ppp+1M7WKn09axKtaFWhZZkzu/9/3OOffe5ILE6vPY5+n9nkMO55x7zv//7t97vivyt8/fPm/+xzHSbOjeX9dHkadLpnST7ja6sZ9uTP46PmmSAeps6Sm9Jc9Gb/azOZbBubf7xyHrbqDtLX1loBTIUBsF7PflWDbn0t/WmlD83ZF3HxkkhTJSxsg4G2PYL+RYH851f1tzUPy50g+pj5LxMlVKZLaUspWwP55jQzmXaxzenp80bKQnGAuReTG4y6VSlkgtWyX7szk2hnP9uKbb29IfHH6ajZ0MBedUmStVUi9NslbWszWxX8WxqZwbyjXZXPv2s6Q0rKM3tj4KWc9F7o2yQVrlUtnJ1sp+I8fmcm4U1/Tm2q5oIRZ83jLw9klHsn2xkvHYSxV4N4N9j7xDrmbbw/5mjlVxbjzX9OXa8/eF9lgbo/0tZ5CJfQ8k5kzF5uuR+U75R7lGrpXr2a5hfyfH6jk3lWsGcm3medpRe+wMwzNwf3FWDKuEtBR36oZtFGDnJfhtE3azB9wfkBtlL9sH2N/DsSbOlXBNAdd2Oy8sMbCfiTSg0fqNx+I0y1XdJctGd8tNibbcndw7lNg/G3tfi+2/A9nfKDfJfrYb2X8Hx9ZybjbXDOXa8/OEWAcNZKC7NxLHfKbKll6Sjw33Y8tnPzspO4UMSomf67GZq7GfveD/BNte9q/m2HrOlXaJQXsHDWSa5LqOPwOp9wZ5AV5YJCPYCtnvx7GsKC6+NTrQCNeDp2iVlWt1Vj5Huo4/m+8NBvdFMpF4OJVtIvtFHMuPYvtb4wfdAq0PwPsHB3VWzy4ySEcC+TJELpRJMlPmSYUsZJvH/iSODeFclun1zY5FPgNk84RCGY60RpJJRiO3MeihKx+fpwaDtVjKkOAyWUVcX8XfSv5fzPHBQX56s/JBLOnTC9Tj+M5E5DUF9tPZ+klXspvi6ocEJoHX59mtsp3N59gyjhdxPtvi0l+ak+O426ORD+4ZWN4sIkAZmp/PPQYlsTw3focd9sL6LsJmKk2ul8mVSPRK/qpMKzl+Eed7mVX/JXVRMva2iEF/kC/AahfJYu5QQyyr5g4h7tfnoXLNR+sTYb8MOV4mV8m75N1sV7G/gWPzOFcYxIc3Wpumxu5HAchrZakslxVmv02yEq2H827XgUdnJml4aV++UYwUVmE7V4L9fXId27vY38qxCs4VcU1WYHNdnR/E0bclbO2WARTPMLA3y2rT5QbZJFukBTmkp6gMUvNQBv2I/1OJP43Y/x7kfx2x8Tr+7uH/jRyfyvl+AYOuzdE62nxbhDzE4PjeGlBvw5N2mE9dzt+JxLFM7FBHegIP/VZHFl3VQVfmycno49jz4NlX+vONQcS5maC/XHab911FTH4nf6dZlgt7ICEPb1n+rnEWXfODuOZer1fRUfp+KPZ+hn0wWWAo9x1G7LnCIrI+9T1I7lr5Z6wyh5HNyDImnkeoi/DOIYfzj0WJn3P3izqjV6Z9ArkXGPbh2OZIsk2V/JO83yz3Q3KDZfgPwqoXIxep9DQmPRgdnxDXatp554POn1Q9u47SjwWyDyV/AXIvMuxjZCwetBz0H5V9Vl99Qm6V2+XjeHU+w+tWmeSYNroHmnARA+9Xzuqd88nJ5/PpjN9bjkfvJT/KsGsWnsz9V4P+Nvmk3Cl3yT1yQO6Xu/GMUjLcTLylD0yUheoiyzSREdT8ic9J48z51EXnhz8RfW+r2gYEslf0XvITuHMxmXgOuexi0B+QT8tn5LPyOXlYviAPyd+j/cWcK4PJTKszPIts84rMiEMY4WIxre3yXrc27Rr+uO0UBOhHWexV9NOQcDn5d6Wsw28fAPcX5VH5inxNHpNv8O8N2HELlrAUHvPhOQu2U/neeO6QFenBBU9sCzj0gOW55wddk39eIP2hZvejItlPJdJUgG0NKK8E/63yZXB/U/5VHpfvyPfk39kewKu1Wr8YhlqtzIPFTHhP4Q4XocfhyCSuh7aAQ5pF+XPN0boi/3yz/QLzW7Wdi5Cf1p4zsY06mx+9E5S3yH3yVXnCcP+H/Eh+LD+V/5L/5n+PYle3ccXVXLkOn1yERc02TUxEEhdyzwu4+4AkDu02Sz3XPLmr+IeYPkPpT0aGpVaVt4L+Bjz3Efm2/ER+wfZTUD8pv5Sn5NfyG/mtPCu/g8kTXHGnfJgsp7VBNfZUatXLJGxxNBwK0fAALLU9gYPPcWfrVXQF/yCzHu+545CbVtDzkH4LlnM9vvsF5P5LOSivyWEw/4/8L5iflmfA/py8KGmuuzvJ36fku/jIreS5XeitFt/x1qQe4TkU4GkdObx+PRuiDj/tCQxi4O8f4R8d2X6Jzeu2Iv19WPm3kfxpyXFD3Xg30L0A6oPyR3lJXpFD8iqsRrrpbpTLd+2w+Dm+fQCd7SFDLY04TE7JIbF+bD8nh8SMGMcfS4l/skWeCuJOK3XDLfKfyPqYZLvhbqpb4GrcOHdU/oQmjoL8uJyUU2ig1K1x9a7cTXB93An5vfybPEjWu0o24hEVEQe1pSL8YTDPzE+IrW2x0wkdnLPh9xpL5qPxM8Q/0qxfrSfEv4Oq5zHs/SCpfIgrNvT1rsFNczFQt4k2W9JcustwOW6ha3Xb3Ea3ylW4Ma6be15+SK7YB4cWbGmBcfD+cKFxGMRz8yRkcAYGp9jiNpWKQxi/MhJqlTyz/yGGf7RZfzHZaKbZT6vcK1+Xn8nL0tNd5Oa4SlcH/lWuyc1yWS4Tu88CeU+X63q5/pxtZWx3W1yLW+nmu37uZTg8RNX0d/hDTeTTPi4VIbNBPDsvkucZ00KiT3TmoFwF/L7mSre6KMQ/Igm/1rxbqRj+Bfkflv5uCtKvBv9ytwINNLm54MvDWvq5AfjEIEYh2tnO2Oa2us1uA9csdmPRzvfxoA8yg2iyDKGzqmLjMIr8MITY1y+o01xgFXELSeSQeI32wHLI9VlWNw4w/IVJ+GdZR6CF2PNlYuZRGYKHVoC/1i1DAytdo2vG2gvx6AvcMDyjyI1wI7GbOkO/BfybYLAeDtX4RIb7DZJ4D7G1nrpnLhymBzluJHLzHHwMbY+FPcCwGk9k4CNtWNVq1dzL6pWCKH6OjfCXURU0U2t+nnx1RC5wJeCvcktAuAwNrDIGlch3DJY1jrg0gTERLS1PwN/i1uHXDXxvPICeJAP+AzJZgm2W8YTpQVQKOfgMdibwA98LTs5pISv1g3Q00IeRhx608hke4J+AZDz+Cmrnj1JtPk6UHOJm4qFVWEitW2oaUBtaDZ9pRKXpbgb8SrhmJpFopaHfaPJX/M1wrXeLYHpcfoA/XCoNVM7zEzx6NLY0DBkOBN3p2JHYq4xjsEgLKvJkLz4TOxk7HjsBw2ybt6gWtG670Dpucfzz8blrqfe/In/A/meY/D3+5ZEG1rA/D1+Yj3cswKJ0LORMMv4m2K7ge/OxuBeJCHcRV+usfi4lU3pvGGN6KADhsdhLsWcZL8EhFsu0WtYl4T8Bxz/HDqOpDKukdCailc+4oOafhmTmgH8Rdds+quYnyV3FIFP83oLiGljL3xo7XsuoY+i/qzvIv4Hr6/leNRrKc78ist5kWijHG2YF3uA9ugAfOBJ7Lvbb2O/g8CpaSLd4mcjgdOw18B9iew1LyjRfGG1122TuVAz+EiQzD1+rZfZ1BzXnKRmHfFPhXxPYeAMomxLGOqw/jn9VgL+O7y/ET9rI6XdSm9QiI7WksFYaZZVSvhyJHYz9nvE8GE9bxE/rpINjsaNsx80XsrAjrfhnBEM7SHPRcBUa2IsGnsGDy/DXGpOuxx9a0DpwbkDemxibbWzqZP9x/LXco5J7XeCe4b57uX8Vz5lrNesUGIw0P8g3K3oOFofM0jM6+UGYj9vM17VPMIh7zGdo/TuTrYysuZhocS012XelG1662KxkaQr8LUn4Q//18We12X9c/jVYUSXeVExcfYI59fuJSn4mp/48wfptA2DwWuxPcFD8zirszms9tH/qj2da334akqhmaLYvNQ9exP/eRV18gFpzJB6g1qP+6+2no/w3JwxloBa0NgX+KvAvxo7m4M//x5xaZw9VWKv35yn48jCk2ZcIqZHoOPizLFt1fgugHS/f/ehuXdQZSKIOmS8E/ZzAgurIPPuoKjOJkNVmPRp/vP13xr/FRrIGvAWt4HtLzX48/kUwmO8mU0t9jTj9buYOiy0zaHabQDy5AC30lMNY+Rl8NEdyU84xdR7k56rdbWY6nXtUB5FhrmmgBg1chw09JcPQurd+jZ9x/43jV+xbkxgka8Djr47wV6DTWdQfT5Ip3xdoYb5lt+LAF9QTjsPA2Xwt1ZukNJN/mllTDrqbbNWP9v3LrNNRRR1/DTr+DFX0VJ6+PLJ+Hz810mwI0G+NhnKI21CoAW9B1Wggjr+c/DHGvYKNXo+klpgWlMMMIspYOBRIG5H+JNuZWLzTmugF6aYBzd3txKJhxNKJVkPPDrJADZn4fdSR35JcstXSwHrU+hV/6L0e/7ZobI0YhDbkfSC0oDj+cuxIvflr1HnXMGeq4pnl1h3yeWE0mNLIzMcYJ2yekMwgfOOreeE1mPZHbxfyTe3/aEyqxAdWYkMfI5MN58n1Zj3ee9cG1hOi3x6NsJILGfgsHPcB1UCIv5zsMota9kdI6b1ooQYtqCXNsuysXbRJ5CgnR8kHx9BEW4fq2r91j8Huz0StwzGNpkVYoM5lZhOPqqim3ysfoJo4KJN4ftx7E/F79K3RUA5xBuoF3ou9DfkYFGdQTlYocr+T/UTUd5PZVAsLePpUqyhnMwbhAceJqEfA2Z7irYnWpqc4ezimXSZ9vznRsvEs7lND7ft+Iun9zBlngiE5+qj1eOm3uosZO+zf1mg2oAzUj5O9INmGdMyjlj1EfXQ9MW8pcWQx/ldGNp2BLWmfbwB2cjT2MjI+3kkHYYXtK1SdF19ATVRs2biU+yyRFdjQR+QRyeA5K1PibzXsO9wljB3GojUFA58JEr3Ac9C/C6jBTzF7/iAeV88zfV7QWc80sIxFAyfB/0LsFezoTAct+I6M747lYj9FeMFkpD/HItEivGAVkvkoc7JcntrQCf/2AL+iv5ThWagWzsYgtCLPoSLYm86s7Uvo+lrsqM60oH0MzQoj0IDK/yAMDgWekFxVaG+sB7lPu7nqOxqJtIdbjhwq0WkDktlLRdeXJzdG9p+I36O/jOE5qBbOxmBJQi7wY5ENnV8/hq7VjuqwXa2RSpHlSKyihxwE/4s2RzgRzHUSGWiU7c51ReSCMqsMtZul71Krg0j6IfLxd2QAz26K4mdoPzsi9DsZnsUlxmDbWRmE+diPxfa/UpfrvkU0Ujtahh1Vo/9SauShWIaTPyD/PxMpz5gNJVuRdmNOMzPoQ9SdY7lQ38PPA3udDe/HN1HTKYNmy18a/7cE9u/x74xGyKDVolEqBjURB8Veyb7+v8z1ct9G1x/iefXEoxosQN83DSLLOnkeDzhuM+HQ8hMZnGKkWU2qffop9i5gPveoR/5LjcENMHgcK6oGi7cgHz/j+C+PhnLwntCRQZgPVAuK2Y9qm2fUwKAnOtjHs5qJHeoJFcEbszys6GXiZHxu0JGB9mIyqJ/yrUtfZG9OyiwGLUefK/CtG+RmqrpeyGtNZEHbzYLi+HfZuDzQQkcGTRGDOuNQYyyqg9mcamaO64Ef3IQnrCGDhgwmME8bTH2tlZFWDJlB1Ez2gzbzg1x7/9bL3pyMtveIy2Cgb+abTQePUpdWgGVDkgV5/LuikYrBuqTKOuTgR63V6Wpds50Qi27GE9YS/TQnaG08HU+40N44+X5cZtQZ6hyLcqw21b5MFpqbRF1XiSUtQx7NpoPPygmZgx+EGrg40IDHv9uG53AuBssDDnXBLHqp1en17E13x3jGfhisI/ottWi0KIio+bauIMP6FB5xcj5QBnruJBHrVTy+LaYzffVmXxN5HdwrL0gx9rwx0MCOBA3sfh0Gvi5SOwo5+OHRa6VY5ya453nGfjKPMliG9HR1Rh08ym1tRM/g7XasUywK+7ynyBa/t9ncKWqj4WhBa4oltt5FY9Ht8gvmZ/VgimsgGb/nkOjJm5NqU50hew7hqA/q3FV4xDD3C/kkc4TNAYMloNe1JfVk5OFUOrlBN7StEwP1g1P4yaux52O/IWYdtp77CPKaZoUqPKGRCPcx5jePS29iRwsMOmrgChteB55BYkaL91hCDvWGfUU0y2jAw3KZK98eMGjkqbrGZjkWUI9XDrV4lB5UPp0ZnAb/YaT/h9hv+XsGPxhMbtO3NHPNnxtkPVHuFvkcM5zZRJZtURQKNRBncPlZGTQFDMKxKpjj6SxjpZuBFzwMg/3GoMkYaEZaSjwdRq4K3/+l6l23Bx0jZfA02si0dRljyQmzyAqLuccqosNe+YTcLb/CjlZi3Ren0ECcwaUdqoqQgdfCqgB7OEfSHkYttfVTeMFtcnHAoN6ycg2jiKqoh8ne9347f2KmgyPYzwvY0UuxbL5RaNVpKT5UZb68hgixX+6Qr1tE3QC+VBrY3cmPN0WdotXW+Wo05Iq9MZpjrLOOfYb7BrX1rdIqm4zBSiS3xCKq5uQ2ZHzCIk6qXzjF7C3PidhRau9DbNr9LZBRWNEcvl+FNWpG2Gi+/Gl5Wi4CwfYkL05lQ50ZeC00RujDDsE6ItKF7ml5QO6US2U7T4ozqDQPECpT3/dNoYAoI5ymajoW9E/9HEcZVNiqteXccb358l3MldOp5TeCcmeQB5I10NGGEhk0Bz3I5mCGrRVWC/+f4xz1xL3o+BJbwbLGGNRZbVdADGoD06to4VT0Hio1C999PIIu8mwd7TTrti/mPurL62QLnnAnWnhKComD241BqIHdSRoIbWhz1KkIGTQH6NdEHY61xNEC9ys0cJdcjhfomrbVFot0tlxoOsiQ09an8O+izjZDc+L1cIJrY7ERZIMS6zZWBFltDdptxY7uobp4VaaA4hIQewa7kzQQVtZbovcdnsHqAH0i/vXIYjyzy0flANK5LPCCZrOhSp4+hKHr/Pz6EV/DpWKQbu9F2gMdaW0x1mb5c6zbsjDIai1o+Bb5FPPl74hD8y2gTczGiRpItqGQgUefiH8ltUS7PIFm75ZdsiOwoUarrtWHB9q75Txbm6RrjsO1YJ0ZZFi3ImbVRQ8497VZTom9N/DdigYi6iZbeXOPfEZ+LD3xhg0g3pVQTXTUwMag5x5nEMffYvhnuW7uh1jQAbnCNLAZf2u2tVA1aH8guHOsV9rbVs11C1ZudYxGfoV9hp3RNyC5tpbEvz3Qd/dzbf3oSqxzg2wjWtwp98lD8iS19oJAD7tSaiDRhuJjbdDhXktWLqGe/inV3H3mA6qBjcipAR9QLy60td7pVklnRGvz0lOsDfG/cki3qlW7jrqKQt/l6oqzSdR3GpFqrLZQLbTyrLvR+sPyM8lmZrgame+MauqzaSAZ/zr8odZNYWb/E2Sha8B2WxzdZBpYabNkXU00AHm227uN1yySpgXrPTuvEAnfZrbb20xdReTXIY1mfhF2vXyNqr5wCRZ7D5r/PLbULpOI5pusxrg0ikLJGkhmoLOdFa7cjXTH5fvI/37utdssSKPQGtOAj0Lqwz3kDHH0RZvjnzB8qRn4ekNjVXtM1+ip9+SgtZFoYSq1xbygd9pgEWk78tpN9H6AOulxeVkGk1EbkPj2oFe39awa0Ly8gnlesevtnpNvyoMR/ovNh3W1t84vK4P1rvqbDWXwQuzZ2B+J86dsnpyWcoWRZgPtDquuetgqvu7mHdrHLsGOyi2mruAJ6/C2Vp55hXF4SL4iP5czUgSL5WDcELx16ujDmstWMh9YCPqB7qj8RB7h2/eZ/Xj8G4MouszWmfu1Ib3Aou8BX4SBvoM6bl2W1HWFzwXHrRcj0coKfafm7Wgusa2aGK2WtD7gsBv53Y8cP88M+tdyWgbZ+oRaW5vQGFQQq4I3BtXYTYkb4/LcEfznq0Sz+5HAXdjjpYZfs8BqYpBWpIW21kvx59iqXu2W/pFxyOqKzj3TZB0cZ5y09+ea+9LsnY6+TS61LvwSs6TV2Otm+53CLjDoqkZl8RhyfQEB9XUj3ESi/Cy8vJR/Z7jJIB9K9X9SnpEfkLsU/QGkfwcx4RLuo/Jfz13VA2rNgnS9dK7FUV3Ve4Ka4pXYy1ZXnD7rCiO/Pkfru+NWBZ6wGkTfmeQgi+LIkkIO65HaduLfTqzp7mht5sPUrj+gAn9WDjGTOMU4IUfkJarBJ+V7SP6zXHefyf4OsrtKfxuy2GD2E8c/2DSQa6tRM62nftTe6B9lr3M+TmbhOZwItODX3mo+6YU/z7QqqdK6SMphHZLbGvxi5I5obawyeRAPf0S+JF/GRx6VL6KfBzmucr8Htp8iJ95Gbt+BBLaY9NV/Vxn+Klst6Fes5wRrbGI2f9R3HyeDNzjn+sSC1VThakmXsJ68j61r8Rx07qe/FWlBE8riElubfAfo7gLjPYx7wXuAf3XczbiLc3cY9lupD1uR/Ra+22LW38jdPH4fgfpFqzK7RatCTgbri86NP7SmeN3hgrecOfa7sr4RhyXWB2s0TbTYbyT01wYft1XWt8HldrD6ofuK+lak/nHmSDdTo2/FcjYG6JtsJh/OBEL8vQMf8Nm3LZLo6+OX6BdLTsKVRxlmScohL9BDOflGZ7CqiUYs2P/WYyO4toDvJlDq2B9sN3PkJo7vY566GbYbDPsavqfoVwQVxGLy12DLpPlWAWVZZyWcGZ97jeC5P6k4lFm9WoXclhqLBrCsBpMyaQHhBvmIjRsZfu8G+TBn1oN8LVc2w7vBZL8s6LIvPCf+N4Y93hEIf1mZFdhSn2CdSDnRtcp6OsvAon2dBvvVULP9BkcZ+W21YVaJNwbIVwQd5dqoKzcY6xlgq5LfLPypOHSP/CHfPKIsYFGJDSyx7pp2WeuNzQo0kzhW2Ki3PrJ24WptDl9p6OczC1Dp+1VNOW8a/tQc/K9Fe9mMo8RWjMxL+OWZ740ssW6hDv/2oTYaS6wDVM2Vir2Cb87jDgODNeG9gxz25uFP5pBmsyCNS9mmCWWh63fiv/srt185LDQ2flRGw/9/EUN/B1Fu2OeSI/sz+tr8K/wtQrc3FX+cg+6lBW/OuxuLnsait73tKbEVPMqkDFzzbF3PfFAmDz02L0Ce+HsQ/5ulnGBle1fx/z/c6f9j
    surface: eJzt1jEKwzAUBFG50f2PbIIL26CkMIbNLPP+BXYKgcZ4x3Y5Jn5BQwO/oKFhK2ug4jfwCxoa+AUNDfyChgZ+wagqoDbwCxoa+AVdr5nKgjwL8izIsyDPgjwL8izIsyDPgjwL8izIsyDPgjwL8izIsyDvs32CC+btaObyONb7SQ30gu/7KQ0WpP3e39BAYME/oO9vKOD/iw7s9SfydkmSJEmSJElP7LbsBcU=
terrain:
  - {kind: wall, id: wall-1, at: [20.25, 24], facing: 180, group: wall-line-1, length: 3.5}
  - {kind: wall, id: wall-2, at: [16.75, 26], facing: 228.814, group: wall-line-1, length: 5.315}
  - {kind: wall, id: wall-3, at: [15, 32], facing: 270, group: wall-line-1, length: 8}
  - {kind: wall, id: wall-4, at: [17, 38], facing: 315, group: wall-line-1, length: 5.657}
  - {kind: wall, id: wall-5, at: [24, 40], group: wall-line-1, length: 10}
  - {kind: wall, id: wall-6, at: [31, 38], facing: 45, group: wall-line-1, length: 5.657}
  - {kind: wall, id: wall-7, at: [33, 32], facing: 90, group: wall-line-1, length: 8}
  - {kind: wall, id: wall-8, at: [31.25, 26], facing: 131.186, group: wall-line-1, length: 5.315}
  - {kind: wall, id: wall-9, at: [27.75, 24], facing: 180, group: wall-line-1, length: 3.5}
  - {kind: tower, id: keep, at: [24, 36.5], facing: 180, size: [5, 5], damage: 0.1}
  - {kind: ruin, id: chapel, at: [17.75, 31.75], facing: 270, seed: 6, size: [5.5, 4], damage: 0.55}
  - {kind: barrels, id: barrels-1, at: [30.5, 35], count: 4}
  - {kind: statue, id: statue-1, at: [29.5, 14], facing: 200, seed: 1, height: 5}
  - {kind: wood, id: wood-1, at: [7, 17], facing: 30, seed: 1, size: [9, 7]}
  - {kind: wood, id: wood-2, at: [41, 20], facing: 330, seed: 5}
  - {kind: wood, id: wood-3, at: [5, 43], seed: 7, size: [7, 6]}
  - {kind: wood, id: wood-4, at: [43, 42], seed: 9, size: [7, 7]}
  - {kind: rocks, id: rocks-1, at: [15, 12], facing: 20}
  - {kind: rocks, id: rocks-2, at: [36, 12], facing: 340, seed: 3, size: [5, 3.5, 3]}
  - {kind: rocks, id: rocks-3, at: [5, 30], seed: 5, size: [4, 6, 3]}
  - {kind: rocks, id: rocks-4, at: [43, 31], seed: 8, size: [4, 5, 2.5]}
  - {kind: hedge, id: hedge-1, at: [32.5, 6.5], facing: 348.69, group: hedge-line-1, length: 5.099}
  - {kind: hedge, id: hedge-2, at: [37, 6.5], facing: 14.036, group: hedge-line-1, length: 4.123}
  - {kind: wall, id: wall-10, at: [11, 7.5], facing: 345.964, group: wall-line-2, length: 4.123}
  - {kind: wall, id: wall-11, at: [15, 7.75], facing: 7.125, group: wall-line-2, length: 4.031}
objectives:
  - {id: courtyard, at: [24, 31], points: 6, radius: 4}
  - {id: gate, at: [24, 23], points: 4}
  - {id: causeway, at: [24, 15]}
sides:
  - name: Eldar
    scheme: teal
    zone: {at: [24, 4.5], size: [48, 9]}
    units:
      - id: guardians
        profile: guardian
        models:
          - {count: 4}
          - {weapons: [shuriken-cannon]}
          - {count: 3}
        at: [13, 5]
      - {id: avengers, profile: dire-avenger, count: 6, at: [35, 4.5]}
      - {id: banshees, profile: howling-banshee, count: 5, at: [24, 7.5]}
      - {id: scorpions, profile: striking-scorpion, count: 5, at: [43, 7]}
      - {id: reapers, profile: dark-reaper, count: 3, at: [5, 7.5]}
  - name: Orks
    scheme: crimson
    zone: {at: [24, 32], size: [20, 18]}
    units:
      - id: gate-mob
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {count: 2}
          - {profile: nob, weapons: [boltgun, axe]}
          - {weapons: [heavy-stubber]}
          - {count: 6}
        at: [24, 26.5]
        facing: 180
      - id: boss-mob
        profile: ork-boy
        models:
          - {count: 2}
          - {profile: warboss, weapons: [bolt-pistol, power-axe]}
          - {count: 5}
        at: [25, 31]
        facing: 180
      - {id: sentries, profile: gretchin, count: 5, at: [31.5, 31], facing: 90}
      - id: chapel-mob
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {count: 2}
          - {profile: nob, weapons: [boltgun, axe]}
          - {weapons: [plasma-gun]}
          - {count: 2}
        at: [17.5, 36]
        facing: 180
      - id: lookouts
        profile: ork-boy
        weapons: [boltgun]
        models:
          - {weapons: [heavy-bolter]}
          - {profile: nob}
          - {weapons: [heavy-bolter]}
        at: [24, 36.5, 9.808]
        facing: 180
      - id: foragers
        profile: ork-boy
        models:
          - {profile: nob}
          - {count: 7}
        reserve: {turn: 3, zone: far-edge}
