// scripts/lint.sh says where the package is.
module.exports = [require("@eslint/js").configs.recommended];
