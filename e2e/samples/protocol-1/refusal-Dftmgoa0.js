// src/kernel/refusal.ts
function refuse(code, facts = {}) {
	return {
		code,
		facts
	};
}
function isRefusal(decision) {
	return !Array.isArray(decision);
}
export { refuse as n, isRefusal as t };
