format: 1
name: Blue
rules: second-edition
units:
- id: marines
  profile: space-marine
  models:
  - {count: 3}
