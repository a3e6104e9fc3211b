export { backendContract, type ContractCase } from './contract/backend-contract.js';
